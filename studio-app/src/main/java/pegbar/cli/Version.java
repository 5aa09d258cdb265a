package pegbar.cli;

import pegbar.about.Build;
import picocli.CommandLine.IVersionProvider;

final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
        return new String[] {"Pegbar " + Build.version()};
    }
}
