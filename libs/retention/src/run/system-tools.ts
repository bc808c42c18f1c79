/** For the few POSIX tools that `run` starts itself, whatever the command's own PATH holds. */
export const toolEnvironment = (): NodeJS.ProcessEnv => ({ PATH: `/usr/bin:/bin:${process.env.PATH ?? ""}` });
