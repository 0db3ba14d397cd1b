// Package pqueue is a priority queue. Unlike container/heap it does not box
// its values, which would allocate for every deck listed.
package pqueue

import (
	"iter"
	"math"
)

// A Key orders values by cost, and then by tie.
type Key struct {
	Cost int
	Tie  uint64
}

// Before reports whether the key is the lower one.
func (k Key) Before(other Key) bool {
	return k.Cost < other.Cost || k.Cost == other.Cost && k.Tie < other.Tie
}

type entry[T any] struct {
	key   Key
	value T
}

// A Queue gives its values back lowest key first. Equal keys are in an order
// that depends only on the calls made. The zero Queue is empty.
type Queue[T any] struct{ heap []entry[T] }

// Len returns the number of values queued.
func (q *Queue[T]) Len() int { return len(q.heap) }

// Clear empties the queue, but keeps its memory.
func (q *Queue[T]) Clear() { q.heap = q.heap[:0] }

// Merge yields the values of a sorted list and of the queue together, lowest key first.
//
// That sorts a list which comes in the order of a mere lower bound. The caller works out each
// value's true key, and pushes it back. It comes up again once the list has reached that key.
func (q *Queue[T]) Merge(list iter.Seq[T], keyOf func(T) Key) iter.Seq[T] {
	return func(yield func(T) bool) {
		yieldUpTo := func(last Key) bool {
			for len(q.heap) > 0 && !last.Before(q.heap[0].key) {
				_, value := q.Pop()
				if !yield(value) {
					return false
				}
			}
			return true
		}
		for value := range list {
			if key := keyOf(value); !yieldUpTo(key) || !yield(value) || !yieldUpTo(key) {
				return
			}
		}
		yieldUpTo(Key{Cost: math.MaxInt})
	}
}

// Push adds a value.
func (q *Queue[T]) Push(key Key, value T) {
	q.heap = append(q.heap, entry[T]{key, value})
	for child := len(q.heap) - 1; child > 0; {
		parent := (child - 1) / 2
		if !key.Before(q.heap[parent].key) {
			break
		}
		q.heap[parent], q.heap[child] = q.heap[child], q.heap[parent]
		child = parent
	}
}

// Pop removes a value of the lowest key. The queue must not be empty.
func (q *Queue[T]) Pop() (cost int, value T) {
	top, last := q.heap[0], len(q.heap)-1
	q.heap[0] = q.heap[last]
	q.heap = q.heap[:last]
	for parent, child := 0, 1; child < last; parent, child = child, 2*child+1 {
		if child+1 < last && q.heap[child+1].key.Before(q.heap[child].key) {
			child++
		}
		if !q.heap[child].key.Before(q.heap[parent].key) {
			break
		}
		q.heap[parent], q.heap[child] = q.heap[child], q.heap[parent]
	}
	return top.key.Cost, top.value
}
