package starter

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/maze"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/world"
)

var mazeOptions = []game.Option{
	{Name: "size", Default: "6x6", Help: "a maze's `COLUMNSxROWS`, or one number for both"},
	{Name: "mummies", Default: "white", Help: "a maze's mummies: a count, or a `LIST` such as white,red,scorpion"},
	{Name: "par", Default: "auto", Help: "the fewest `TURNS` that a maze may be solved in"},
}

func writeMaze(seed uint64, options map[string]string) (string, error) {
	recipe, err := readRecipe(options)
	if err != nil {
		return "", err
	}
	generated, solution, err := maze.Generate(recipe, seed)
	if err != nil {
		return "", err
	}
	return fill("maze", map[string]any{
		"Declaration": maze.Source(generated, "tomb", "win"),
		"Turns":       len(solution),
		"Flags":       flags(recipe, seed),
	})
}

func readRecipe(options map[string]string) (recipe maze.Recipe, err error) {
	recipe.Columns, recipe.Rows, err = readSize(options["size"])
	if err != nil {
		return recipe, err
	}
	recipe.Mummies, err = readMummies(options["mummies"])
	if err != nil {
		return recipe, err
	}
	if options["par"] == "auto" {
		recipe.Par = recipe.Columns + recipe.Rows // a real puzzle, which any size has room for
		return recipe, nil
	}
	recipe.Par, err = strconv.Atoi(options["par"])
	if err != nil || recipe.Par < 1 {
		return recipe, fmt.Errorf("--par takes a number of turns above 0, or auto, not %q", options["par"])
	}
	return recipe, nil
}

func readSize(text string) (columns, rows int, err error) {
	across, down, hasBoth := strings.Cut(strings.ToLower(text), "x")
	if !hasBoth {
		down = across
	}
	columns, columnsErr := strconv.Atoi(across)
	rows, rowsErr := strconv.Atoi(down)
	if columnsErr != nil || rowsErr != nil {
		return 0, 0, fmt.Errorf("--size takes columns and rows, such as 8x6, not %q", text)
	}
	return columns, rows, nil
}

func readMummies(text string) (mummies []world.MummyKind, err error) {
	if count, err := strconv.ParseUint(text, 10, 8); err == nil {
		return slices.Repeat([]world.MummyKind{world.White}, int(count)), nil
	}
	for word := range strings.SplitSeq(text, ",") {
		kind := slices.Index(schema.MummyKinds, strings.ToUpper(strings.TrimSpace(word)))
		if kind < 0 {
			kinds := strings.ToLower(spelling.Alternatives(schema.MummyKinds, "and"))
			return nil, fmt.Errorf("--mummies takes a small count or a list of %s, not %q", kinds, word)
		}
		mummies = append(mummies, world.MummyKind(kind))
	}
	return mummies, nil
}

// flags writes what gives the same maze again.
func flags(recipe maze.Recipe, seed uint64) string {
	var mummies []string
	for _, kind := range recipe.Mummies {
		mummies = append(mummies, strings.ToLower(schema.MummyKinds[kind]))
	}
	return fmt.Sprintf("--size %dx%d --mummies %s --par %d --seed %d",
		recipe.Columns, recipe.Rows, strings.Join(mummies, ","), recipe.Par, seed)
}
