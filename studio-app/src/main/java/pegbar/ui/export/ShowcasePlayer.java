package pegbar.ui.export;

import org.jspecify.annotations.Nullable;
import pegbar.io.ops.render.MultiClipAnimation;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Painter;
import pegbar.model.raster.CpuRenderer;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.FrameClock;

/** Plays a {@link MultiClipAnimation} in a preview. It draws in the background, and skips frames if drawing is too slow. */
final class ShowcasePlayer {
    private final PicturePreview preview;
    private final BackgroundJobs jobs;
    private final FrameClock.Ticker ticker;
    private @Nullable Playing playing;

    /** One showcase and its position. Only one of its frames is drawn at a time. */
    private static final class Playing {
        final MultiClipAnimation showcase;
        final Painter painter = new Painter(new CpuRenderer(1));
        long time;
        int shownIndex = -1;
        boolean drawing;

        Playing(MultiClipAnimation showcase) {
            this.showcase = showcase;
        }
    }

    ShowcasePlayer(PicturePreview preview, BackgroundJobs jobs, FrameClock clock) {
        this.preview = preview;
        this.jobs = jobs;
        ticker = clock.newTicker(this::advance);
    }

    void play(MultiClipAnimation showcase) {
        playing = new Playing(showcase);
        ticker.setRunning(true);
    }

    void stop() {
        playing = null;
        ticker.setRunning(false);
        preview.show(null);
    }

    private void advance(long ticks) {
        Playing now = playing;
        if (now == null) return;
        Timeline timeline = now.showcase.timeline();
        now.time = (now.time + ticks) % timeline.duration();
        int index = timeline.indexAt(now.time);
        if (now.drawing || index == now.shownIndex) return;
        now.drawing = true;
        now.shownIndex = index;
        jobs.runWithoutProgress(
                () -> now.showcase.draw(now.painter, index, preview.zoomFor(now.showcase.size())), picture -> {
                    now.drawing = false;
                    if (now.equals(playing)) preview.show(picture);
                });
    }
}
