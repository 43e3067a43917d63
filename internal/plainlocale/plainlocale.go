// Package plainlocale is imported for its effect: it names English as the language where the locale
// is C.UTF-8, as on most build servers. Fyne otherwise logs an error while the program starts,
// whichever subcommand is run.
//
// It must import nothing but os. Go then starts it before Fyne's lang package, which waits for
// golang.org/x/text, and that sorts after this package's path.
package plainlocale

import "os"

func init() {
	for _, name := range []string{"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"} {
		locale := os.Getenv(name)
		if len(locale) > 1 && locale[:2] == "C." {
			_ = os.Setenv("LANGUAGE", "en") // At worst, the error is logged.
		}
		if locale != "" {
			return
		}
	}
}
