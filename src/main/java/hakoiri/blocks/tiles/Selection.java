package hakoiri.blocks.tiles;

/** Hoare's selection, which is several times quicker than sorting. */
final class Selection {
    private Selection() {}

    /** Moves the least of the first {@code count} values to the front, in any order, and returns how many it kept. */
    static int keepLeast(long[] values, int count, int most) {
        int low = 0;
        int high = count - 1;
        while (count > most && low < high) {
            long pivot = values[(low + high) >>> 1];
            int left = low;
            int right = high;
            while (left <= right) {
                while (values[left] < pivot) {
                    left++;
                }
                while (values[right] > pivot) {
                    right--;
                }
                if (left <= right) {
                    long swapped = values[left];
                    values[left++] = values[right];
                    values[right--] = swapped;
                }
            }
            low = most - 1 > right ? left : low;
            high = most - 1 < left ? right : high;
        }
        return Math.min(count, most);
    }
}
