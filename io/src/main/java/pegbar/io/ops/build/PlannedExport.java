package pegbar.io.ops.build;

import java.util.List;
import pegbar.io.write.WritePlan;

/**
 * The files that an export wants to write.
 *
 * @param notes what the result loses, in words
 */
public record PlannedExport(WritePlan outputs, List<String> notes) {}
