package recovery

import (
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
)

func TestAFailedCopyIsReportedOnceAndRetried(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder, told := filepath.Join(t.TempDir(), "recovery"), make(chan error, 100)
		check(t, os.WriteFile(folder, nil, 0o600))
		k := NewWriter(folder, func(err error) { told <- err })
		k.Schedule(document.New().Draft())
		time.Sleep(time.Minute)
		if len(told) != 1 || <-told == nil {
			t.Fatalf("%d more tellings", len(told))
		}
		check(t, os.Remove(folder))
		time.Sleep(time.Minute)
		if len(told) != 1 || <-told != nil {
			t.Fatalf("%d more tellings", len(told))
		}
		check(t, k.Close())
		found := Orphans(folder)
		if len(found) != 1 || found[0].Document == nil {
			t.Fatalf("found %v", found)
		}
		check(t, found[0].Discard())
	})
}

func TestADraftThatPanicsLeavesTheLastCopy(t *testing.T) {
	folder := t.TempDir()
	k := NewWriter(folder, func(error) {})
	k.Schedule(document.New().Draft())
	check(t, k.Flush())
	k.Schedule(func() (document.Draft, error) { panic("a torn page") })
	err, found := k.Close(), Orphans(folder)
	if err == nil || len(found) != 1 || found[0].Document == nil {
		t.Fatalf("%v, and found %v", err, found)
	}
	found[0].Release()
}
