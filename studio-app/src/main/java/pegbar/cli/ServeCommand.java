package pegbar.cli;

import java.nio.file.Path;
import pegbar.io.InputException;
import pegbar.model.check.ProblemCode;
import pegbar.serve.RenderService;
import pegbar.serve.ServiceLimits;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "serve",
        sortOptions = false,
        description = "Draw any file under a folder on demand, over HTTP. It needs no GPU and no display.")
final class ServeCommand implements Runnable {
    @Parameters(paramLabel = "ROOT", description = "The folder to serve. Nothing outside it is read.")
    private Path root = Path.of("");

    @Option(names = "--port", paramLabel = "N", description = "Default: 8080. With 0, any free one.")
    private int port = 8080;

    @Option(names = "--host", paramLabel = "H", description = "Default: 127.0.0.1, which only this machine can reach.")
    private String host = "127.0.0.1";

    @Option(
            names = "--queue",
            paramLabel = "N",
            description = "How many requests may wait; more get 503. Default: 512.")
    private int queue = ServiceLimits.DEFAULT.queueLength();

    @Option(
            names = "--picture-cache",
            paramLabel = "MB",
            description = "Room for finished pictures; 0 draws each afresh. Default: 64.")
    private int pictureMegabytes = (int) (ServiceLimits.DEFAULT.pictureBytes() >> 20);

    @Mixin
    private final CommandContext context;

    ServeCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public void run() {
        if (queue < 1 || pictureMegabytes < 0 || port < 0 || port > 65535) {
            throw new InputException(
                    ProblemCode.USAGE,
                    root,
                    "the queue must be at least 1, the cache at least 0, and the port from 0 to 65535; choose other values");
        }
        RenderService service = new RenderService(
                root,
                context.assets(),
                host,
                port,
                new ServiceLimits(ServiceLimits.DEFAULT.workers(), queue, (long) pictureMegabytes << 20));
        Runtime.getRuntime().addShutdownHook(new Thread(service::close));
        context.out.println("Serving " + root + " at " + service.address());
        context.out.flush();
        service.join();
    }
}
