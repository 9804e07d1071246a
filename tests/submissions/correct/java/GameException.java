package kata;

/** The cards do not make a legal game. */
public class GameException extends Exception {
    public GameException() { }

    public GameException(String message) {
        super(message);
    }
}
