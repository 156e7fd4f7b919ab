// Running other people's compilers and package managers, with no network and none of the user's settings.
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { cleanEnv, scratch } from '../harness.mjs';

const home = scratch();
const env = {
  ...cleanEnv,
  MAKEFLAGS: undefined,
  MAKELEVEL: undefined,
  DOTNET_CLI_HOME: home,
  DOTNET_CLI_TELEMETRY_OPTOUT: '1',
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
  DOTNET_GENERATE_ASPNET_CERTIFICATE: '0',
  DOTNET_NOLOGO: '1',
  NUGET_PACKAGES: join(home, 'packages'),
};

/** What a program prints. If it fails, the error has the end of that too. */
export async function runForBytes(cwd, program, ...words) {
  try {
    return (await promisify(execFile)(program, words, { cwd, env, encoding: 'buffer', maxBuffer: 1 << 30 })).stdout;
  } catch ({ message, stdout }) {
    throw new Error(`${message}\n${stdout?.subarray(-2000)}`);
  }
}

export const run = async (...command) => String(await runForBytes(...command));

/** Builds the folder's C# files as a console program, and gives its path. Packages come from the folder. */
export async function buildDotnet(folder, references) {
  writeFileSync(join(folder, 'nuget.config'), '<configuration><packageSources><clear/><add key="here" value="."/></packageSources></configuration>');
  writeFileSync(join(folder, 'app.csproj'), `
    <Project Sdk="Microsoft.NET.Sdk">
      <PropertyGroup>
        <OutputType>Exe</OutputType>
        <TargetFramework>net8.0</TargetFramework>
        <RunAnalyzers>false</RunAnalyzers>
      </PropertyGroup>
      <ItemGroup>${references}</ItemGroup>
    </Project>`);
  await run(folder, 'dotnet', 'build', '--disable-build-servers', '--output', 'out');
  return join(folder, 'out/app.dll');
}
