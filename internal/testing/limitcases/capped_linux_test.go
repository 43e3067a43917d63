package limitcases

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

var program = flag.String("program", "", "the headless fxeditor to hold to the cap; `make limits` gives it")

const (
	capTime   = 5 * time.Second
	capMemory = 1 << 30
)

// The test program has two other parts to play, which its first argument picks.
func TestMain(m *testing.M) {
	switch {
	case len(os.Args) > 2 && os.Args[1] == "measure":
		measure(os.Args[2:])
	case len(os.Args) > 2 && os.Args[1] == "resave":
		if err := resave(os.Args[2]); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
	default:
		m.Run()
	}
}

// measure runs a command and prints what it cost. It is a process of its own because Linux counts
// a parent's peak memory as its child's too.
//
// The cap is on data, not on address space, of which Go reserves far more than it uses.
func measure(arguments []string) {
	patience, cancel := context.WithTimeout(context.Background(), 12*capTime)
	defer cancel()
	script := fmt.Sprintf(`ulimit -d %d && exec "$@"`, capMemory>>10)
	command := exec.CommandContext(patience, "sh", append([]string{"-c", script, "sh"}, arguments...)...)
	command.Stderr = os.Stderr
	start := time.Now()
	_ = command.Run() // The exit status is printed.
	state := command.ProcessState
	// On a busy machine the processor's time is the fairer figure.
	took := min(time.Since(start), state.UserTime()+state.SystemTime())
	fmt.Println(state.ExitCode(), int64(took), state.SysUsage().(*syscall.Rusage).Maxrss>>10)
}

// resave opens an effect, changes much of it and saves it, as the editor would.
func resave(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	file, err := effect.Parse(path, data)
	if err != nil {
		return err
	}
	return ondisk.Save(file, path, upheaval(file.Effect))
}

// capped runs a command in a folder, holds it to the cap, and gives its exit status and messages.
func capped(t *testing.T, timeAllowed time.Duration, folder string, arguments ...string) (status int, messages string) {
	t.Helper()
	var stderr strings.Builder
	command := exec.Command(self(t), append([]string{"measure"}, arguments...)...)
	command.Dir, command.Stderr = folder, &stderr
	figures, err := command.Output()
	var took time.Duration
	var megabytes int
	if _, scanErr := fmt.Sscan(string(figures), &status, &took, &megabytes); err != nil || scanErr != nil {
		t.Fatalf("measuring gave %q: %v, %v", figures, err, scanErr)
	}
	steps := strings.Split(t.Name(), "/")
	name := strings.Repeat("  ", len(steps)-2) + steps[len(steps)-1]
	first, _, _ := strings.Cut(stderr.String(), "\n")
	fmt.Printf("%-38s %5.2f s %4d MB  %.150s\n", strings.ReplaceAll(name, "_", " "), took.Seconds(), megabytes, first)
	if took > timeAllowed || megabytes > capMemory>>20 || status < 0 || strings.Contains(stderr.String(), "goroutine ") {
		t.Errorf("it took %v and %d MB, and ended with status %d", took, megabytes, status)
	}
	return status, stderr.String()
}

func self(t *testing.T) string {
	path, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func folderWith(t *testing.T, files files) string {
	folder := t.TempDir()
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func needProgram(t *testing.T) {
	if *program == "" {
		t.Skip("run by `make limits`")
	}
}

func TestCappedProgramRefusesJustOverEachLimit(t *testing.T) {
	needProgram(t)
	for _, c := range allOverLimit() {
		t.Run(c.name, func(t *testing.T) {
			status, messages := capped(t, capTime, folderWith(t, c.files()), append([]string{*program}, strings.Fields(c.command)...)...)
			if status == 0 {
				t.Error("it was not refused")
			}
			requireWords(t, messages, c.words)
		})
	}
}

func TestCappedProgramGetsThroughHardFiles(t *testing.T) {
	needProgram(t)
	for _, c := range hardFiles {
		t.Run(c.name, func(t *testing.T) {
			folder := folderWith(t, files{effectName: []byte(c.text())})
			if status, _ := capped(t, capTime, folder, *program, "dump", effectName, "--time", "0", "--summary"); status == 0 {
				// Opening has the cap, and saving has it again.
				t.Run("opened, changed and saved", func(t *testing.T) { capped(t, 2*capTime, folder, self(t), "resave", effectName) })
			}
		})
	}
}
