package pegbar.io.image;

import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/**
 * Inflates the data of a PNG one row at a time. For a large image another thread inflates ahead, so that inflating and
 * unfiltering overlap.
 */
final class InflatedRows implements AutoCloseable {
    private static final int BLOCK = 1 << 18;
    private static final int BLOCKS_AHEAD = 6;

    private final Inflater inflater = new Inflater();
    private final Iterator<ByteBuffer> input;
    private final BlockingQueue<ByteBuffer> empty = new ArrayBlockingQueue<>(BLOCKS_AHEAD);
    private final BlockingQueue<ByteBuffer> full = new ArrayBlockingQueue<>(BLOCKS_AHEAD);
    private final @Nullable Thread ahead;
    private ByteBuffer block;
    private volatile boolean corrupt;

    InflatedRows(List<ByteBuffer> chunks, long expectedBytes) {
        input = chunks.iterator();
        block = ByteBuffer.allocate((int) Math.min(BLOCK, 2 * expectedBytes + 16))
                .limit(0);
        if (expectedBytes < (long) BLOCK * BLOCKS_AHEAD) {
            ahead = null;
            return;
        }
        for (int i = 1; i < BLOCKS_AHEAD; i++) empty.add(ByteBuffer.allocate(BLOCK));
        ahead = new Thread(this::inflateAhead, "pegbar-inflate");
        ahead.setDaemon(true);
        ahead.start();
    }

    /** Fills the first {@code length} bytes of a row. Returns false if the data ends first. */
    boolean read(byte[] row, int length) {
        int done = 0;
        while (done < length) {
            if (!block.hasRemaining() && !nextBlock()) return false;
            int count = Math.min(length - done, block.remaining());
            block.get(row, done, count);
            done += count;
        }
        return true;
    }

    /** Returns true if the data ended because it is not valid, and false if there was simply no more. */
    boolean isCorrupt() {
        return corrupt;
    }

    private boolean nextBlock() {
        if (ahead == null) return inflate(block).hasRemaining();
        try {
            empty.add(block);
            block = full.take();
            return block.hasRemaining();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private void inflateAhead() {
        try {
            boolean more = true;
            while (more) {
                ByteBuffer next = inflate(empty.take());
                more = next.hasRemaining();
                full.put(next);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt(); // The reader needs no more data.
        } finally {
            inflater.end();
        }
    }

    private ByteBuffer inflate(ByteBuffer into) {
        into.clear();
        try {
            while (into.hasRemaining() && !corrupt && !inflater.finished() && !inflater.needsDictionary()) {
                if (inflater.inflate(into) > 0 || !inflater.needsInput()) continue;
                if (!input.hasNext()) break;
                inflater.setInput(input.next());
            }
        } catch (DataFormatException e) {
            corrupt = true;
        }
        return into.flip();
    }

    @Override
    public void close() {
        if (ahead == null) {
            inflater.end();
        } else {
            ahead.interrupt();
        }
    }
}
