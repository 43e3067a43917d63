package monkey

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/driver"
)

var (
	minutes = flag.Int("minutes", 0, "how long to work the window")
	seed    = flag.Uint64("seed", 0, "the seed of the choices; 0 takes one from the clock")
	program = flag.String("program", "", "the editor to work, in place of one built now")
	scratch = flag.String("scratch", "", "set by the test, when it runs itself in isolation")
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// isolated gives the command that runs the test t again, to confine itself to folder.
func isolated(t *testing.T, folder string, arguments ...string) *exec.Cmd {
	command := exec.Command(os.Args[0], append(arguments, "-test.run=^"+t.Name()+"$", "-scratch="+folder)...)
	command.Env = append(os.Environ(), "TMPDIR="+Inside, "GOTMPDIR=", "XDG_DATA_HOME=", "XDG_STATE_HOME=", "XDG_RUNTIME_DIR=", "DBUS_SESSION_BUS_ADDRESS=disabled:")
	Isolate(command)
	return command
}

func TestRandomUse(t *testing.T) {
	if *scratch != "" {
		must(t, Confine(*scratch))
		Run(t, filepath.Join(Inside, "fxeditor"), filepath.Join(Inside, "results"), *seed, *minutes)
		return
	}
	if *minutes <= 0 {
		t.Skip("it takes minutes: use `make monkey`")
	}
	if *seed == 0 {
		*seed = uint64(time.Now().Unix() % 1_000_000)
	}
	if *program == "" {
		*program = driver.Build(t)
	}
	folder, err := os.MkdirTemp("", "fxeditor-monkey-")
	must(t, err)
	must(t, os.Mkdir(filepath.Join(folder, "results"), 0o755))
	driver.Output(t, "cp", *program, filepath.Join(folder, "fxeditor"))
	fmt.Printf("seed %d; the actions, pictures, effects and heap profiles go to %s/results\n", *seed, folder)
	command := isolated(t, folder, fmt.Sprint("-minutes=", *minutes), fmt.Sprint("-seed=", *seed))
	command.Stdout, command.Stderr = os.Stdout, os.Stderr
	must(t, command.Run())
}

func TestAConfinedProcessWritesOnlyInItsScratchFolder(t *testing.T) {
	if *scratch != "" {
		here, err := os.Getwd()
		must(t, err)
		must(t, Confine(*scratch))
		must(t, os.WriteFile(filepath.Join(Inside, "written"), nil, 0o644))
		for _, folder := range []string{here, "/", "/dev"} {
			const writable = 2
			if err := syscall.Access(folder, writable); !errors.Is(err, syscall.EROFS) && !errors.Is(err, syscall.EACCES) && !errors.Is(err, syscall.ENOENT) {
				t.Errorf("asking to write in %s gives %v, want a refusal", folder, err)
			}
		}
		return
	}
	if err := exec.Command("unshare", "--map-root-user", "--mount", "--net", "true").Run(); err != nil {
		t.Skipf("this system gives no user namespaces: %v", err)
	}
	folder := t.TempDir()
	if said, err := isolated(t, folder).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, said)
	}
	_, err := os.Stat(filepath.Join(folder, "written"))
	must(t, err)
}
