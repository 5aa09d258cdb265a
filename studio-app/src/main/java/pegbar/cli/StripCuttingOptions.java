package pegbar.cli;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pegbar.io.pack.StripOptions;
import pegbar.model.grid.CellLayout;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that say how strips are cut, for the commands that read loose images. */
final class StripCuttingOptions {
    @Option(
            names = "--cell",
            paramLabel = "WxH",
            converter = CellConverter.class,
            description = "Cut images into cells of this size, unless their names give the cells.")
    private @Nullable CellLayout cell;

    @Option(names = "--no-cut", description = "Ignore the cells in names such as run_strip4.png and Idle (32x32).png.")
    private boolean uncut;

    @Option(
            names = "--fps",
            paramLabel = "N",
            converter = OptionConverters.ScaleConverter.class,
            description = "The rate of strips. Default: 12.")
    private double fps = StripOptions.DEFAULT.fps();

    StripOptions values() {
        return new StripOptions(!uncut, cell, Map.of(), Set.of(), fps);
    }

    static final class CellConverter implements ITypeConverter<CellLayout> {
        @Override
        public CellLayout convert(String typed) {
            try {
                return StripOptions.requireCell(typed);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }
}
