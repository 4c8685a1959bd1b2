package search

// A queue gives back its values lowest priority first, and among equals newest
// first, so that a search on level ground keeps going the way that it was.
type queue[T any] struct {
	heap   []queued[T]
	pushes int
}

type queued[T any] struct {
	priority, order int
	value           T
}

func (a queued[T]) before(b queued[T]) bool {
	return a.priority < b.priority || a.priority == b.priority && a.order > b.order
}

func (q *queue[T]) isEmpty() bool { return len(q.heap) == 0 }

func (q *queue[T]) push(value T, priority int) {
	q.pushes++
	q.heap = append(q.heap, queued[T]{priority, q.pushes, value})
	for at := len(q.heap) - 1; at > 0 && q.heap[at].before(q.heap[(at-1)/2]); at = (at - 1) / 2 {
		q.heap[at], q.heap[(at-1)/2] = q.heap[(at-1)/2], q.heap[at]
	}
}

func (q *queue[T]) pop() (value T, priority int) {
	first, last := q.heap[0], len(q.heap)-1
	q.heap[0], q.heap = q.heap[last], q.heap[:last]
	for at := 0; 2*at+1 < last; {
		child := 2*at + 1
		if child+1 < last && q.heap[child+1].before(q.heap[child]) {
			child++
		}
		if !q.heap[child].before(q.heap[at]) {
			break
		}
		q.heap[at], q.heap[child], at = q.heap[child], q.heap[at], child
	}
	return first.value, first.priority
}
