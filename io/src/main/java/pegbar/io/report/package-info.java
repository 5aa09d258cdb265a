/** The reports that testers send: one HTML page, a table of notes, and Markdown. Nothing here reads a game's files. */
@NullMarked
package pegbar.io.report;

import org.jspecify.annotations.NullMarked;
