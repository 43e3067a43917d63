package crash

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/files/filelock"
)

const (
	logEnding = ".log"
	// runningEnding marks the file that receives a fatal crash's output. A running editor holds its lock.
	runningEnding = ".running"
	mostLogs      = 20
)

// A Log is one editor's record of its faults. There is no log file until there is a fault.
type Log struct {
	folder, name, version string

	lock      sync.Mutex
	crashFile *os.File // nil if it could not be made, and after Close
}

// OpenLog starts a log in folder, and has the runtime write there why the program crashes, if it
// does. Call it once. Without a folder that can be written, details go to the standard error.
func OpenLog(folder, version string) *Log {
	l := &Log{folder: folder, name: time.Now().Format("2006-01-02-150405-") + rand.Text()[:4], version: version}
	if os.MkdirAll(folder, 0o700) == nil {
		l.crashFile, _ = filelock.Take(l.path(runningEnding))
		_ = debug.SetCrashOutput(l.crashFile, debug.CrashOptions{}) // The standard error gets it anyway.
	}
	return l
}

func (l *Log) path(ending string) string { return filepath.Join(l.folder, l.name+ending) }

func (l *Log) entry(f Fault) string {
	return fmt.Sprintf("%s\n%s, fxeditor %s, %s, %s/%s\n\n",
		f.details(), time.Now().Format(time.RFC3339), l.version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

// Record adds a fault that the editor has survived, and returns a sentence on where its details are.
func (l *Log) Record(f Fault) (detailsNote string) {
	l.lock.Lock()
	defer l.lock.Unlock()
	file, err := os.OpenFile(l.path(logEnding), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err == nil {
		_, err = file.WriteString(l.entry(f))
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		fmt.Fprint(os.Stderr, l.entry(f))
		return "The details could not be written to " + l.folder + "."
	}
	return detailsIn(l.path(logEnding))
}

func detailsIn(path string) string { return "The details are in " + path }

// RecordEnd keeps why the editor is about to end, for the next one to report.
func (l *Log) RecordEnd(f Fault) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.crashFile != nil {
		_, _ = l.crashFile.WriteString(l.entry(f)) // There is nobody left to tell.
	}
}

// Close leaves nothing behind but what was recorded.
func (l *Log) Close() {
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.crashFile == nil {
		return
	}
	_ = debug.SetCrashOutput(nil, debug.CrashOptions{}) // Only setting one can fail.
	info, err := l.crashFile.Stat()
	_ = l.crashFile.Close() // What was written cannot be written better now.
	l.crashFile = nil
	if err == nil && info.Size() == 0 {
		_ = os.Remove(l.path(runningEnding)) // The next start removes it otherwise.
	}
}

// LastCrash says why an earlier editor ended, if one crashed and no editor has said so yet.
// It also clears out all but the newest logs.
func (l *Log) LastCrash() (summary string) {
	for _, path := range l.files(runningEnding) {
		if path == l.path(runningEnding) {
			continue
		}
		held, err := filelock.Take(path)
		if err != nil {
			continue
		}
		text, _ := os.ReadFile(path) // An unreadable file counts as empty.
		_ = held.Close()             // Windows moves no open file.
		cause, _, _ := strings.Cut(strings.TrimSpace(string(text)), "\n")
		kept := strings.TrimSuffix(path, runningEnding) + "-crash" + logEnding
		if cause == "" {
			_ = os.Remove(path) // It is empty, and harmless if it stays.
		} else if os.Rename(path, kept) == nil {
			summary = cause + "\n\n" + detailsIn(kept)
		}
	}
	logs := l.files(logEnding)
	for _, path := range logs[:max(len(logs)-mostLogs, 0)] {
		_ = os.Remove(path) // The next start tries again.
	}
	return summary
}

// files lists those with an ending, oldest first.
func (l *Log) files(ending string) (paths []string) {
	entries, _ := os.ReadDir(l.folder) // No folder, no files.
	for _, entry := range entries {
		if entry.Type().IsRegular() && strings.HasSuffix(entry.Name(), ending) {
			paths = append(paths, filepath.Join(l.folder, entry.Name()))
		}
	}
	slices.Sort(paths)
	return paths
}
