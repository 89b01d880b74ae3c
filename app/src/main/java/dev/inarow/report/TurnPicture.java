package dev.inarow.report;

import dev.inarow.game.Position;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.notation.Wording;
import java.util.Map;

/** A position as a player sees it during a game. */
public final class TurnPicture {
    private TurnPicture() {}

    public static String draw(Position position, Palette palette) {
        return BoardPicture.draw(position, palette, Map.of())
                + (position.isOver() ? Judgement.sentence(position, palette) : turn(position, palette));
    }

    private static String turn(Position position, Palette palette) {
        Rules rules = SpecReader.read(position.game().spec());
        int stones = 1;
        while (position.ply() + stones < rules.grid().size()
                && rules.sideAt(position.ply() + stones) == rules.sideAt(position.ply())) {
            stones++;
        }
        return Judgement.name(position.toMove(), palette) + " is to move"
                + (rules.stonesPerTurn() > 1 ? ", with " + Wording.count(stones, "stone") + " to place." : ".")
                + (position.isDead() ? " Nobody can win any more." : "");
    }
}
