package pegbar.cli;

import pegbar.about.BuildInfo;
import picocli.CommandLine.IVersionProvider;

/** Supplies the text that {@code pegbar --version} prints. */
final class VersionProvider implements IVersionProvider {
    @Override
    public String[] getVersion() {
        return new String[] {"Pegbar " + BuildInfo.version()};
    }
}
