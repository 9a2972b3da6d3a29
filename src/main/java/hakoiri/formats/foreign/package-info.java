/**
 * Other people's formats of sliding blocks. Each is a {@link hakoiri.formats.foreign.ForeignFormat}, and {@link
 * hakoiri.formats.foreign.ForeignBoards} applies them to the boards that the usual readers refuse.
 */
@NullMarked
package hakoiri.formats.foreign;

import org.jspecify.annotations.NullMarked;
