/**
 * The stage files of Psych Engine, V-Slice and Codename Engine: reading and patching them, finding them in a mod, and
 * loading their images. Start at {@link pegbar.io.stage.OpenStage}.
 */
@NullMarked
package pegbar.io.stage;

import org.jspecify.annotations.NullMarked;
