package feature

import (
	"slices"
	"testing"
)

type (
	kind   uint8
	length int64
	action any
	add    struct{ Count int }
	warp   struct{}
	part   struct {
		Kind    kind
		Size    length
		Power   length
		Next    *part
		Actions []action
	}
)

func TestWhateverIsNotListedIsMissing(t *testing.T) {
	set := NewSet()
	set.Whole(length(0))
	set.Fields(part{}, "Kind Size Next Actions")
	set.Fields(add{}, "")
	set.Values(kind(0), kind(1))
	circle := &part{Kind: 1, Size: 5, Actions: []action{add{}, nil}}
	circle.Next = circle
	for _, c := range []struct {
		value any
		want  []string
	}{
		{circle, nil},
		{part{Power: 40}, []string{"part.Power"}},
		{[]*part{{Next: &part{Kind: 2}}}, []string{"kind 2"}},
		{part{Actions: []action{warp{}, add{1}}}, []string{"add.Count", "warp"}},
	} {
		if got := set.Missing(c.value); !slices.Equal(got, c.want) {
			t.Errorf("%+v lacks %v, want %v", c.value, got, c.want)
		}
	}
}
