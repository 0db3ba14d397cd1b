// Package pqueue is a priority queue. Unlike container/heap it does not box
// its values, which would allocate for every deck listed.
package pqueue

type entry[T any] struct {
	priority int
	value    T
}

// A Queue gives its values back lowest priority first. Ties are in an order
// that depends only on the calls made. The zero Queue is empty.
type Queue[T any] struct{ heap []entry[T] }

// Len returns the number of values queued.
func (q *Queue[T]) Len() int { return len(q.heap) }

// Clear empties the queue, but keeps its memory.
func (q *Queue[T]) Clear() { q.heap = q.heap[:0] }

// Due reports whether a value waits whose priority is no higher than that. It serves a list
// that comes in the order of a lower bound: each value is held back at its true priority,
// and is due once the list's bound has reached that.
func (q *Queue[T]) Due(bound int) bool { return len(q.heap) > 0 && q.heap[0].priority <= bound }

// Push adds a value.
func (q *Queue[T]) Push(priority int, value T) {
	q.heap = append(q.heap, entry[T]{priority, value})
	for child := len(q.heap) - 1; child > 0; {
		parent := (child - 1) / 2
		if q.heap[parent].priority <= priority {
			break
		}
		q.heap[parent], q.heap[child] = q.heap[child], q.heap[parent]
		child = parent
	}
}

// Pop removes a value of the lowest priority. The queue must not be empty.
func (q *Queue[T]) Pop() (priority int, value T) {
	top, last := q.heap[0], len(q.heap)-1
	q.heap[0] = q.heap[last]
	q.heap = q.heap[:last]
	for parent, child := 0, 1; child < last; parent, child = child, 2*child+1 {
		if child+1 < last && q.heap[child+1].priority < q.heap[child].priority {
			child++
		}
		if q.heap[parent].priority <= q.heap[child].priority {
			break
		}
		q.heap[parent], q.heap[child] = q.heap[child], q.heap[parent]
	}
	return top.priority, top.value
}
