/** Services that every part of the window may use: background jobs, notices, settings, images and the clock. */
@NullMarked
package pegbar.ui.app.services;

import org.jspecify.annotations.NullMarked;
