package crash

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const crashIn = "FXEDITOR_TEST_CRASH_IN"

func TestMain(m *testing.M) {
	if folder := os.Getenv(crashIn); folder != "" {
		defer OpenLog(folder, "test").Close()
		go panic("a loose stone")
		select {}
	}
	m.Run()
}

func open(t *testing.T, folder string) *Log {
	l := OpenLog(folder, "test")
	t.Cleanup(l.Close)
	return l
}

// namedIn reads the log that a sentence names.
func namedIn(t *testing.T, sentence string) string {
	t.Helper()
	_, path, _ := strings.Cut(sentence, "The details are in ")
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%q: %v", sentence, err)
	}
	return string(text)
}

func TestACrashThatNothingCaughtIsToldOnceAtTheNextStart(t *testing.T) {
	folder := t.TempDir()
	doomed := exec.Command(os.Args[0])
	doomed.Env = append(os.Environ(), crashIn+"="+folder)
	if doomed.Run() == nil {
		t.Fatal("it did not crash")
	}
	told := open(t, folder).LastCrash()
	if !strings.HasPrefix(told, "panic: a loose stone") || !strings.Contains(namedIn(t, told), "log_test.go") {
		t.Errorf("told %q", told)
	}
	if again := open(t, folder).LastCrash(); again != "" {
		t.Errorf("told again: %q", again)
	}
}

func TestARunningEditorsLogIsLeftAloneAndACleanEndLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	first, second := open(t, folder), open(t, folder)
	told := second.LastCrash()
	during, _ := os.ReadDir(folder)
	first.Close()
	second.Close()
	if after, _ := os.ReadDir(folder); told != "" || len(during) != 2 || len(after) != 0 {
		t.Errorf("told %q, with %v and then %v", told, during, after)
	}
}

func TestAGuardedPanicIsReportedWithItsStack(t *testing.T) {
	log, detailsNote := open(t, t.TempDir()), ""
	Handle(func(f Fault) { detailsNote = log.Record(f) })
	defer Handle(nil)
	err := Guard("Juggling", func() { panic("a dropped ball") })
	if err == nil || err.Error() != "Juggling failed: a dropped ball" || !strings.Contains(namedIn(t, detailsNote), "log_test.go") {
		t.Errorf("got %v", err)
	}
}

func TestALogThatCannotBeWrittenSaysSo(t *testing.T) {
	if got := open(t, filepath.Join(os.DevNull, "logs")).Record(Fault{Cause: errors.New("expected")}); !strings.Contains(got, "could not be written") {
		t.Errorf("got %q", got)
	}
}

func TestOnlyTheNewestLogsAreKept(t *testing.T) {
	folder := t.TempDir()
	for day := 1; day <= 25; day++ {
		if err := os.WriteFile(filepath.Join(folder, fmt.Sprintf("2020-01-%02d.log", day)), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	l := open(t, folder)
	l.LastCrash()
	if left := l.files(logEnding); len(left) != 20 || filepath.Base(left[0]) != "2020-01-06.log" {
		t.Errorf("left %v", left)
	}
}
