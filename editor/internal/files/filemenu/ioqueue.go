package filemenu

import "github.com/fxeditor/fxeditor/editor/internal/platform/crash"

// An ioTask is one disk operation. It is called on the UI thread when its turn comes; work then runs
// in the background, and done back on the UI thread.
type ioTask func() (work func() error, done func(error))

// An ioQueue runs tasks one at a time, so that each sees the result of the one before.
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

// afterAll calls then once the tasks queued so far are done.
func (q *ioQueue) afterAll(then func()) {
	q.run(func() error { return nil }, func(error) { then() })
}

// run adds a task that needs nothing from the UI thread when its turn comes.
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
