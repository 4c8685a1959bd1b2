package parser

// A slab hands out memory from blocks. Most of a large file is tuples of names
// and numbers, and allocating those one by one took a third of the parser's time.
type slab[T any] struct {
	free []T
}

const slabSize = 128

// take returns room for n values, as an empty slice that append can fill.
func (s *slab[T]) take(n int) []T {
	if n > len(s.free) {
		s.free = make([]T, max(n, slabSize))
	}
	room := s.free[:0:n]
	s.free = s.free[n:]
	return room
}

// put returns a pointer to a copy of a value.
func (s *slab[T]) put(value T) *T { return &append(s.take(1), value)[0] }
