package kata;

/** The best and the worst completion, each with its type. */
public record Extremes(String best, String bestType, String worst, String worstType) { }
