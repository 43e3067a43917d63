package safefile

import (
	"os"
	"time"
)

// A retrier repeats an operation while another program has its file open. On Windows a virus scanner,
// an indexer or a game that reads the file makes renaming and removing it fail for a moment.
type retrier struct {
	rename func(from, to string) error
	remove func(path string) error
	isBusy func(error) bool
	sleep  func(time.Duration)
}

// disk is a variable so that tests can stand in for Windows.
var disk = retrier{rename: os.Rename, remove: os.Remove, isBusy: isBusy, sleep: time.Sleep}

// The pauses double, and come to about two seconds.
const (
	firstPause = 2 * time.Millisecond
	mostPauses = 10
)

// Rename is [os.Rename], tried again for a moment while another program has either file open.
func Rename(from, to string) error { return disk.retry(func() error { return disk.rename(from, to) }) }

// Remove is [os.Remove], tried again for a moment while another program has the file open.
func Remove(path string) error { return disk.retry(func() error { return disk.remove(path) }) }

func (r retrier) retry(operation func() error) error {
	err := operation()
	for n := 0; n < mostPauses && err != nil && r.isBusy(err); n++ {
		r.sleep(firstPause << n)
		err = operation()
	}
	return err
}
