package pegbar.io.assets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pegbar.io.image.ImageFile;
import pegbar.io.testing.Fixtures;
import pegbar.model.image.Page;

class PageStoreTest {
    @Test
    void theStoreForgetsTheOldestUnpinnedPagePastItsBudget() {
        Path folder = Jimfs.newFileSystem(Configuration.unix()).getPath("/My Games");
        List<ImageFile> images = Stream.of("a", "b", "c")
                .map(name -> ImageFile.of(Fixtures.image(folder.resolve(name), 4, 4)))
                .toList();
        List<Page> forgotten = new ArrayList<>();
        PageStore store = new PageStore(128, Runnable::run, forgotten::add, () -> {});
        store.pin(images.subList(0, 1));
        List<Page> pages =
                images.stream().map(image -> store.load(image).await()).toList();
        assertEquals(List.of(pages.get(1)), forgotten);
        assertSame(pages.get(0), store.load(images.get(0)).await());
        store.retainOnly(Set.of());
        assertEquals(List.of(0L, 3L), List.of(store.bytes(), (long) forgotten.size()));
    }
}
