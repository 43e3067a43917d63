package filemenu

import "github.com/fxeditor/fxeditor/editor/internal/platform/crash"

// An ioTask is a trip to the disk. It is called on the UI thread when its turn
// comes; work then runs off that thread, and done back on it.
type ioTask func() (work func() error, done func(error))

// ioQueue run one at a time, so that each starts from what the last left.
type ioQueue struct {
	waiting []ioTask
	// post runs a function on the UI thread.
	post func(func())
}

func (q *ioQueue) add(e ioTask) {
	q.waiting = append(q.waiting, e)
	if len(q.waiting) == 1 {
		q.startFirst()
	}
}

// afterAll calls then once the errands so far are done.
func (q *ioQueue) afterAll(then func()) {
	q.run(func() error { return nil }, func(error) { then() })
}

// run adds an errand that needs nothing from the UI thread when its turn comes.
func (q *ioQueue) run(work func() error, done func(error)) {
	q.add(func() (func() error, func(error)) { return work, done })
}

func (q *ioQueue) startFirst() {
	work, done := q.waiting[0]()
	go func() {
		var err error
		if failure := crash.Guard("Reading or writing a file", func() { err = work() }); failure != nil {
			err = failure
		}
		q.post(func() {
			done(err)
			q.waiting = q.waiting[1:]
			if len(q.waiting) > 0 {
				q.startFirst()
			}
		})
	}()
}
