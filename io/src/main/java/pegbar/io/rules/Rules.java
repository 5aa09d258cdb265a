package pegbar.io.rules;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.model.check.Problem;

/** The list of all rules, and the methods that run it. Any thread. */
public final class Rules {
    /** Every rule, in the order in which its problems are reported. */
    public static final List<Rule> ALL = List.of(
            new SheetsFoundRule(),
            new IconFoundRule(),
            new CharacterRule(),
            new SheetContentsRule(),
            new UnusedFramesRule(),
            new TouchingFramesRule(),
            new SuspectFramesRule(),
            new LayerGapsRule(),
            new EmptyCellsRule());

    /** Chooses the rules that read nothing more from the disk. */
    public static final Predicate<Rule> TEXT_ONLY = rule -> rule.needs() == Rule.Need.TEXT;

    private Rules() {}

    /** The problems of a file that can be found without its pixels and without the game's other files. */
    public static List<Problem> checkText(OpenFile file) {
        return check(file, TEXT_ONLY, CheckContext.forText(0));
    }

    /** The problems that were met in reading a file, followed by those that the chosen rules find in its characters. */
    public static List<Problem> check(OpenFile file, Predicate<Rule> chosen, CheckContext context) {
        Document document = file.document();
        List<RuleInput> inputs = document.characters().stream()
                .map(character -> new RuleInput(
                        file.path(), document, file.playableOnLikelySide(character), file.sheets(character), context))
                .toList();
        Stream<Problem> inText = Stream.concat(
                        document.problems().stream(),
                        inputs.stream().flatMap(input -> check(input, chosen.and(TEXT_ONLY)).stream()))
                // The clips of a bare atlas are only Pegbar's suggestions. They are not in the file.
                .filter(problem -> !document.format().isAtlas()
                        || problem.subject() == null
                        || problem.subject().clip() == null);
        Stream<Problem> others = inputs.stream().flatMap(input -> run(input, chosen.and(TEXT_ONLY.negate())));
        return Stream.concat(inText, others).distinct().toList();
    }

    /** The problems that the chosen rules find in one character, worst first. */
    public static List<Problem> check(RuleInput input, Predicate<Rule> chosen) {
        return run(input, chosen)
                .sorted(Comparator.comparing(Problem::severity))
                .toList();
    }

    private static Stream<Problem> run(RuleInput input, Predicate<Rule> chosen) {
        return ALL.stream().filter(chosen).flatMap(rule -> rule.check(input).stream());
    }
}
