package main

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/platformer/daily"
)

type dailyCommand struct {
	*playCommand
	date         string
	printsSource bool
}

func newDailyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "daily",
		Short: "Play today's level",
		Long: `Daily plays a level that is made from the date, by UTC. It is the same for
everyone, and the same as in an arcade. The playtester has won it, and found no
key press on the way that needs exact timing.`,
		Example: `  gregor daily
  gregor daily --date 2027-03-14
  gregor daily --source > today.gregor`,
		Args: cobra.NoArgs,
	}
	c := &dailyCommand{playCommand: &playCommand{loader: &loader{}, screen: newScreen(cmd)}}
	flags := cmd.Flags()
	flags.StringVar(&c.date, "date", "", "take the level of this `DAY`, as 2027-03-14")
	flags.BoolVar(&c.printsSource, "source", false, "print the level, and do not play it")
	flags.StringVar(&c.replay, "replay", "", "watch this `REPLAY`: a path, or - for standard input")
	flags.StringVar(&c.record, "record", "", "write the last attempt to this `REPLAY`, however it ends")
	cmd.RunE = func(*cobra.Command, []string) (err error) {
		day := time.Now()
		if cmd.Flags().Changed("date") {
			day, err = time.Parse(time.DateOnly, c.date)
		}
		if err != nil {
			return usageError(cmd, fmt.Errorf("--date takes a day such as 2027-03-14, not %q", c.date))
		}
		return c.run(day)
	}
	return cmd
}

func (c *dailyCommand) run(day time.Time) error {
	ctx, progress, stop := startSearch(0)
	text, err := daily.Level(ctx, day, progress)
	stop()
	if err != nil {
		return err
	}
	if c.printsSource {
		_, err := fmt.Print(text)
		return err
	}
	file, err := shelf.Named(daily.FileName, []byte(text))
	if err != nil {
		return err
	}
	loaded, _ := file.Load() // the playtester has played it
	return c.playLoaded(file, loaded)
}
