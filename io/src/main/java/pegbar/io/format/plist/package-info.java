/** The property lists in which cocos2d keeps its atlases. */
@NullMarked
package pegbar.io.format.plist;

import org.jspecify.annotations.NullMarked;
