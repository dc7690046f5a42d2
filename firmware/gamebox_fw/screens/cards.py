from gamebox_fw.parts.cards import HEADLINE_HEIGHT, header, headline, next_up, pass_the_box, show_scores, winner

__all__ = ["HEADLINE_HEIGHT", "header", "headline", "next_up", "pass_the_box", "show_scores", "winner"]
