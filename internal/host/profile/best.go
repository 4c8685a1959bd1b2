package profile

import (
	"errors"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
)

type bestFile struct {
	header
	Game string    `json:"game"` // only for a person who opens the file
	Rank game.Rank `json:"rank"`
}

func (f *bestFile) validate() error {
	if f.Rank.Unit == "" || f.Rank.Count < 0 {
		return errors.New("it has no rank")
	}
	return nil
}

// A best belongs to a game's text: it follows a file that is moved, and an
// edited game starts without one.
func bestName(file *shelf.File) string { return "best/" + file.Hash() + ".json" }

// Best returns the player's best win of a game, or nil.
func (p *Profile) Best(file *shelf.File) (*game.Rank, error) {
	var best bestFile
	if found, err := p.readJSON(bestName(file), &best); !found {
		return nil, err
	}
	return &best.Rank, nil
}

// KeepWin keeps a rank if it is the best yet, and returns the best before it,
// or nil.
func (p *Profile) KeepWin(file *shelf.File, rank game.Rank) (*game.Rank, error) {
	previous, err := p.Best(file)
	if err != nil || previous != nil && !rank.Beats(*previous) {
		return previous, err
	}
	return previous, p.writeJSON(bestName(file), &bestFile{header{version}, file.Name, rank})
}
