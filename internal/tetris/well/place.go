package well

import "image"

// Placing returns where a tidy player would put a piece by turning it, moving it
// sideways and dropping it. It looks no further ahead than that.
func (b *Board) Placing(p Piece, withKicks bool) Piece {
	best, bestScore := b.Dropped(p), b.placementScore(b.Dropped(p))
	for range 4 {
		for _, way := range [...]int{-1, 1} {
			for moved := p; b.Fits(moved); moved = moved.Moved(way, 0) {
				landed := b.Dropped(moved)
				if score := b.placementScore(landed); score > bestScore {
					best, bestScore = landed, score
				}
			}
		}
		p = b.Rotated(p, true, withKicks)
		if !b.Fits(p) {
			break
		}
	}
	return best
}

// placementScore favours a place that is low, touches much, and roofs over no gap.
func (b *Board) placementScore(p Piece) (score int) {
	const perRow, perTouch, perGap = 2, 4, -16
	places := p.Places()
	isOwn := func(at image.Point) bool {
		return at == places[0] || at == places[1] || at == places[2] || at == places[3]
	}
	for _, place := range places {
		score += perRow * place.Y
		for _, side := range [...]image.Point{{-1, 0}, {1, 0}, {0, 1}} {
			switch beside := place.Add(side); {
			case !b.isFree(beside):
				score += perTouch
			case side.Y == 1 && !isOwn(beside):
				score += perGap
			}
		}
	}
	return score
}
