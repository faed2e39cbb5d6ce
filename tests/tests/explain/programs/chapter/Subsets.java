class Solution {
    private final List<List<Integer>> found = new ArrayList<>();

    public List<List<Integer>> subsetsWithDup(int[] nums) {
        Arrays.sort(nums);
        go(nums, 0, new ArrayList<>());
        return found;
    }

    private void go(int[] nums, int start, List<Integer> path) {
        found.add(new ArrayList<>(path));
        for (int i = start; i < nums.length; i++) {
            if (i > start && nums[i] == nums[i - 1]) continue;
            path.add(nums[i]);
            go(nums, i + 1, path);
            path.remove(path.size() - 1);
        }
    }
}
