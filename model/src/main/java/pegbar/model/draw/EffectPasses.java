package pegbar.model.draw;

import java.util.ArrayList;
import java.util.List;
import pegbar.model.geom.IntRect;

/** Turns effects into the passes that renderers run. */
final class EffectPasses {
    /** At full strength, the colours separate by this share of their distance from the centre. */
    private static final double SPREAD = 0.02;

    private static final double[] LUMINANCE = {0.2126, 0.7152, 0.0722, 0.2126, 0.7152, 0.0722, 0.2126, 0.7152, 0.0722};

    // Machado, Oliveira and Fernandes (2009), severity 1.
    private static final double[] PROTAN = {
        0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998
    };
    private static final double[] DEUTAN = {
        0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881
    };
    private static final double[] TRITAN = {
        1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900
    };

    private EffectPasses() {}

    static EffectPass of(Effect effect, IntRect area) {
        double amount = effect.amount();
        int strength = (int) Math.round(amount * 256);
        int full = EffectPass.ONE << 16;
        return switch (effect.kind()) {
            case CHROMATIC_ABERRATION ->
                new EffectPass.Aberration(area, (int) Math.round(amount * SPREAD * 128 * EffectPass.ONE));
            case VIGNETTE -> new EffectPass.Vignette(area, full / area.width(), full / area.height(), strength);
            case SCANLINES ->
                new EffectPass.Scanlines(area, 2 * Math.max(1, Math.round(area.height() / 720f)), strength);
            case GRAYSCALE -> matrix(area, LUMINANCE, amount);
            case PROTANOPIA -> matrix(area, PROTAN, amount);
            case DEUTERANOPIA -> matrix(area, DEUTAN, amount);
            case TRITANOPIA -> matrix(area, TRITAN, amount);
        };
    }

    private static EffectPass matrix(IntRect area, double[] full, double amount) {
        List<Integer> terms = new ArrayList<>();
        for (int row = 0; row < 3; row++) {
            int left = EffectPass.ONE;
            for (int column = 0; column < 2; column++) {
                double term = full[row * 3 + column] * amount + (row == column ? 1 - amount : 0);
                int fixed = (int) Math.round(term * EffectPass.ONE);
                terms.add(fixed);
                left -= fixed;
            }
            terms.add(left); // Each row sums to exactly one, so greys do not change.
        }
        return new EffectPass.ColourMatrix(area, List.copyOf(terms));
    }
}
