/** Runs the Lua script of a Psych Engine stage in a sandbox, to find the props that it makes. Scripts are never rewritten. */
@NullMarked
package pegbar.io.lua;

import org.jspecify.annotations.NullMarked;
