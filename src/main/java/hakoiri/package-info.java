/** Hakoiri Musume. Every package is internal: the public interface is the command line and the file formats. */
@NullMarked
package hakoiri;

import org.jspecify.annotations.NullMarked;
