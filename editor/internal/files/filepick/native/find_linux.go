package native

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
	"unicode"
)

// program is a picker that prints the chosen path.
type program struct {
	name      string
	arguments func(Request) []string
	// environment is added to the editor's own.
	environment []string
	// cancelled is its exit status when the user picks nothing.
	cancelled int
}

var (
	// Left to itself, zenity ends with 1 both when it is cancelled and when it cannot start.
	zenity  = program{"zenity", zenityArguments, []string{"ZENITY_CANCEL=10", "ZENITY_ESC=10"}, 10}
	kdialog = program{"kdialog", kdialogArguments, nil, 1}
)

// Find returns the picker that suits the desktop, or another that is installed.
func Find() (Picker, bool) {
	programs := []program{zenity, kdialog}
	if strings.Contains(os.Getenv("XDG_CURRENT_DESKTOP"), "KDE") {
		slices.Reverse(programs)
	}
	for _, p := range programs {
		if _, err := exec.LookPath(p.name); err == nil {
			return Picker{Pick: p.pick, Closable: true}, true
		}
	}
	return Picker{}, false
}

func (p program) pick(ctx context.Context, request Request) (string, error) {
	command := exec.CommandContext(ctx, p.name, p.arguments(request)...)
	command.Env = append(os.Environ(), p.environment...)
	// What the picker starts may outlive it, and keep its output open.
	command.WaitDelay = 200 * time.Millisecond
	// The picker ends with the thread that started it, and so with the editor.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}

	printed, err := command.Output()
	path := strings.TrimSuffix(string(printed), "\n")
	switch {
	case ctx.Err() != nil || command.ProcessState.ExitCode() == p.cancelled:
		return "", ErrCancelled
	case err != nil && !errors.Is(err, exec.ErrWaitDelay):
		return "", fmt.Errorf("%s failed: %w", p.name, err)
	case !filepath.IsAbs(path) || strings.Contains(path, "\n"):
		return "", fmt.Errorf("%s gave no path on this computer", p.name)
	}
	return path, nil
}

// start is the suggested file, or the folder with the slash that makes a picker go into it.
func (r Request) start() string { return strings.TrimSuffix(r.Folder, "/") + "/" + r.Name }

func zenityArguments(r Request) []string {
	arguments := []string{"--file-selection", "--title=" + r.Title, "--filename=" + r.start()}
	if r.kinds() != "" {
		patterns := inEitherCase("*" + strings.Join(r.Endings, " *"))
		arguments = append(arguments, "--file-filter="+r.kinds()+" | "+patterns, "--file-filter=All files | *")
	}
	if r.Saving {
		arguments = append(arguments, "--save", "--confirm-overwrite")
	}
	return arguments
}

// inEitherCase makes a pattern that matches SPARK.PNG too.
func inEitherCase(lower string) string {
	var pattern strings.Builder
	for _, letter := range lower {
		if upper := unicode.ToUpper(letter); upper != letter {
			pattern.WriteString(string([]rune{'[', letter, upper, ']'}))
		} else {
			pattern.WriteRune(letter)
		}
	}
	return pattern.String()
}

func kdialogArguments(r Request) []string {
	mode := "--getopenfilename"
	if r.Saving {
		mode = "--getsavefilename"
	}
	filter := "All files (*)"
	if r.kinds() != "" {
		filter = r.kinds() + " (*" + strings.Join(r.Endings, " *") + ")\n" + filter
	}
	return []string{"--title", r.Title, mode, r.start(), filter}
}
