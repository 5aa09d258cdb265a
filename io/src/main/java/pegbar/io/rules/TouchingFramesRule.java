package pegbar.io.rules;

import java.util.ArrayList;
import java.util.List;
import pegbar.io.InputException;
import pegbar.model.check.Problem;
import pegbar.model.image.Page;

/** Finds the frames that touch other art in their sheet. It also reports each image that cannot be decoded. */
final class TouchingFramesRule implements Rule {
    @Override
    public Need needs() {
        return Need.PIXELS;
    }

    @Override
    public Cost cost() {
        return Cost.SLOW;
    }

    @Override
    public List<Problem> check(RuleInput input) {
        List<Problem> problems = new ArrayList<>();
        for (int page = 0; page < input.sheets().pages().size(); page++) {
            try {
                Page pixels = input.sheets().image(page).map(input::awaitPixels).orElse(null);
                if (pixels != null) {
                    input.sheetChecks(page)
                            .flatMap(checks -> checks.checkEdgeBleed(pixels))
                            .ifPresent(problems::add);
                }
            } catch (InputException e) {
                problems.add(e.problem());
            }
        }
        return problems;
    }
}
