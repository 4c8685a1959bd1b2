package terminal

// Woken says that [Terminal.Wake] was called, once or more.
type Woken struct{}

// Wake makes [Terminal.Wait] return a Woken. Unlike every other method, it is
// for any goroutine: one that has left something for the terminal's own to do.
func (t *Terminal) Wake() {
	select {
	case t.woken <- struct{}{}:
	default: // one is already waiting
	}
}

// wakings keeps a Woken for later while events are being ignored.
func (t *Terminal) wakings() <-chan struct{} {
	if t.isLeaving {
		return nil
	}
	return t.woken
}
