/** The Layers workspace: building a character of layers, and looking into the symbols of an Animate atlas. */
@NullMarked
package pegbar.ui.workspace.layers;

import org.jspecify.annotations.NullMarked;
