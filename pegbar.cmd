@echo off
rem Runs Pegbar, building it first if it never was or the sources are newer. Needs a JDK (17 or later) and Maven.
setlocal
set "PEGBAR_ROOT=%~dp0"
set "OUT=%~dp0studio-app\target\launcher"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
rem The JVM's own warnings would go to standard output, which belongs to the command's result.
set "OPTIONS=-Xlog:disable -XX:+DisplayVMOutputToStderr -XX:MaxRAMPercentage=60"

if not exist "%OUT%\built" goto build
powershell -NoProfile -NonInteractive -Command "Set-Location -LiteralPath $env:PEGBAR_ROOT; $built = (Get-Item 'studio-app\target\launcher\built').LastWriteTimeUtc; $sources = @(Get-Item 'pom.xml', '*\pom.xml') + @(Get-Item '*\src\main', 'samples\projects' | Get-ChildItem -Recurse); if ($sources | Where-Object { $_.LastWriteTimeUtc -gt $built }) { exit 3 }" <nul
if not errorlevel 3 goto run

:build
where mvn >nul 2>nul
if errorlevel 1 (
  echo pegbar: mvn was not found; install Maven 3.8 or later and put it on the PATH 1>&2
  exit /b 2
)
echo pegbar: building; the first time, this downloads the libraries 1>&2
pushd "%PEGBAR_ROOT%"
for /d %%M in (*) do if exist "%%M\target\launcher" rmdir /s /q "%%M\target\launcher"
call mvn -B -q -Dlauncher package 1>&2
if errorlevel 1 (
  popd
  echo pegbar: the build failed; see Maven's messages above 1>&2
  exit /b 2
)
popd
rem A rehearsal records the classes that a short command loads, which halves its start-up.
"%JAVA%" %OPTIONS% -XX:+UseSerialGC "-XX:ArchiveClassesAtExit=%OUT%\classes.jsa" -cp "%OUT%\pegbar.jar;%OUT%\lib\*" pegbar.app.ClassArchiveWarmUp "%PEGBAR_ROOT%samples\projects" >nul 2>nul
type nul >"%OUT%\built"

:run
set MODE=--module-path "%OUT%\fx" --add-modules javafx.controls -Xmn48m
for %%C in (inspect set check convert sing simulate doctor --help -h --version) do if "%~1"=="%%C" set MODE="-XX:SharedArchiveFile=%OUT%\classes.jsa" -XX:+UseSerialGC -XX:TieredStopAtLevel=1
for %%C in (render align pack build shrink unpack diff review play serve) do if "%~1"=="%%C" set MODE="-XX:SharedArchiveFile=%OUT%\classes.jsa"
"%JAVA%" %OPTIONS% %MODE% %PEGBAR_JAVA_OPTS% -cp "%OUT%\pegbar.jar;%OUT%\lib\*" pegbar.app.Main %*
exit /b %ERRORLEVEL%
