package pegbar.cli;

import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "completion", description = "Print a script that completes commands and options in bash and zsh.")
final class CompletionCommand implements Runnable {
    @Mixin
    private final CommandContext context;

    private final Supplier<CommandLine> whole;

    CompletionCommand(CommandContext context, Supplier<CommandLine> whole) {
        this.context = context;
        this.whole = whole;
    }

    @Override
    public void run() {
        context.out.print(picocli.AutoComplete.bash("pegbar", whole.get()));
    }
}
