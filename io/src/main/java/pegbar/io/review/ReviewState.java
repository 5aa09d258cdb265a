package pegbar.io.review;

/** How far the review of a character is. */
public enum ReviewState {
    UNCHECKED("unchecked", "Unchecked"),
    APPROVED("approved", "Approved"),
    NEEDS_WORK("needs-work", "Needs work"),
    /** The character was approved, and no longer looks the same. This state is found by measuring, and is never saved. */
    CHANGED("changed", "Changed");

    private final String id;
    private final String title;

    ReviewState(String id, String title) {
        this.id = id;
        this.title = title;
    }

    public String id() {
        return id;
    }

    public String title() {
        return title;
    }
}
