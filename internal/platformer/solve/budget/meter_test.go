package budget

import (
	"context"
	"errors"
	"testing"
)

func TestTheFirstReasonToStopStands(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	work, memory, time := New(ctx, 10, 100), New(ctx, 0, 100), New(ctx, 0, 100)
	if !work.Spend(9) || work.Spend(1) || !memory.Hold(100) || memory.Hold(1) || memory.Hold(-50) || !time.Spend(1<<30) {
		t.Error("a meter stopped at the wrong moment")
	}
	cancel()
	for m, want := range map[*Meter]error{work: ErrWork, memory: ErrMemory, time: context.Canceled} {
		if m.Spend(1) || !errors.Is(m.Err(), want) {
			t.Errorf("got %v, want %v", m.Err(), want)
		}
	}
}
