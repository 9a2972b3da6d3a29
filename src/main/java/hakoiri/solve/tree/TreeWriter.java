package hakoiri.solve.tree;

import hakoiri.level.LevelWriter;
import hakoiri.text.Text;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** Prints a tree, each board once, holding no more of it than one line from the root. */
public final class TreeWriter {
    public enum Syntax {
        TEXT,
        DOT
    }

    public static final int READABLE_BOARDS = 60;

    /** Deeper lines are indented no further, and their depth tells where they belong. */
    private static final int DEEPEST_INDENT = 24;

    private final BoardTree tree;
    private final Text text;
    private final Appendable out;

    public TreeWriter(BoardTree tree, Text text, Appendable out) {
        this.tree = tree;
        this.text = text;
        this.out = out;
    }

    /** The greatest depth, at least 1, down to which a person could still read the tree. */
    public static int readableDepth(List<Integer> boardsPerDepth) {
        int depth = -1;
        for (int boards = 0; depth + 1 < boardsPerDepth.size(); depth++) {
            boards += boardsPerDepth.get(depth + 1);
            if (boards > READABLE_BOARDS) {
                break;
            }
        }
        return Math.max(1, depth);
    }

    public void write(String title, int maxDepth, Syntax format) throws IOException {
        write(title, maxDepth, format, written -> true);
    }

    /**
     * Returns whether the tree was written whole. One that is cut short is still well formed.
     *
     * @param goesOn is asked before each board, with the number of boards written
     */
    public boolean write(String title, int maxDepth, Syntax format, IntPredicate goesOn) throws IOException {
        if (format == Syntax.DOT) {
            out.append("digraph tree {\n  label=" + quoted(title) + ";\n  labelloc=t;\n");
            out.append("  node [shape=box, fontname=monospace];\n");
        } else {
            out.append(Text.plain(title)).append('\n');
        }
        // For each board on the way down, its children that are still to be written.
        Deque<Iterator<BoardTree.Item>> line = new ArrayDeque<>();
        Optional<BoardTree.Item> next = Optional.of(tree.root());
        for (int written = 0; next.isPresent() && goesOn.test(written); written++) {
            BoardTree.Item node = next.get();
            out.append(format == Syntax.DOT ? dot(node) : plain(node));
            if (node.depth() < maxDepth) {
                line.push(tree.newChildren(node).iterator());
            }
            while (!line.isEmpty() && !line.element().hasNext()) {
                line.pop();
            }
            next = Optional.ofNullable(line.peek()).map(Iterator::next);
        }
        out.append(format == Syntax.DOT ? "}\n" : "");
        return next.isEmpty();
    }

    private String plain(BoardTree.Item node) {
        String row = text.get(
                isWon(node) ? "tree.line.won" : "tree.line", tree.describe(node), node.depth(), tree.idOf(node));
        return "  ".repeat(Math.min(DEEPEST_INDENT, node.depth())) + row + "\n";
    }

    private String dot(BoardTree.Item node) {
        String grid = LevelWriter.grid(tree.problem().puzzle(), node.position());
        // A lock's id already says everything.
        String id = tree.idOf(node);
        String label = grid.replace(" ", "").strip().equals(id) ? id : id + "\n" + grid;
        String box = "  b" + node.number() + " [label=" + quoted(label.strip()) + (isWon(node) ? ", peripheries=2" : "")
                + "];\n";
        if (node.depth() == 0) {
            return box;
        }
        int parent = tree.nodes().parent(node.number());
        return box + "  b" + parent + " -> b" + node.number() + " [label=" + quoted(text.get(tree.describe(node)))
                + "];\n";
    }

    private boolean isWon(BoardTree.Item node) {
        return tree.problem().puzzle().isWon(node.position());
    }

    /** Graphviz reads entities in labels, which also keeps an arrow in a title from looking like an edge. */
    private static String quoted(String label) {
        return label.lines()
                .map(line -> Text.plain(line)
                        .replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("&", "&amp;")
                        .replace(">", "&gt;"))
                .collect(Collectors.joining("\\n", "\"", "\""));
    }
}
