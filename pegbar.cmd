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
call :archive commands
type nul >"%OUT%\built"

:run
set KIND=window
for %%C in (inspect set check overview convert sing simulate doctor completion --help -h --version) do if "%~1"=="%%C" set KIND=short
for %%C in (render align pack build shrink unpack diff review play serve) do if "%~1"=="%%C" set KIND=long
set MODE=
set "ARCHIVE=%OUT%\commands.jsa"
if %KIND%==short set MODE=-XX:TieredStopAtLevel=1
if not %KIND%==window goto start
set "ARCHIVE=%OUT%\window.jsa"
rem The optimising compiler waits for code that stays busy, such as the pixel loops, and leaves the processor to the start.
set MODE=--module-path "%OUT%\fx" --add-modules javafx.controls -Xmn48m -XX:Tier4InvocationThreshold=200000 -XX:Tier4MinInvocationThreshold=2000 -XX:Tier4CompileThreshold=1000000 -XX:Tier4BackEdgeThreshold=300000 -XX:C1MaxInlineSize=8 -XX:C1MaxInlineLevel=2
if not exist "%OUT%\window.rehearsed" call :archive window

:start
if exist "%ARCHIVE%" set MODE=%MODE% "-XX:SharedArchiveFile=%ARCHIVE%"
rem java.exe loses the letters of an argument that the system's code page lacks, so Pegbar reads them from this variable.
set PEGBAR_ARGUMENTS=%*
"%JAVA%" %OPTIONS% %MODE% -Dpegbar.argumentsVariable=PEGBAR_ARGUMENTS %PEGBAR_JAVA_OPTS% -cp "%OUT%\pegbar.jar;%OUT%\lib\*" pegbar.app.Main %*
exit /b %ERRORLEVEL%

rem Rehearses the "commands" or the "window" once, and archives the classes that it loaded. Later starts map that archive.
:archive
setlocal
if %1==commands set MODE=
set "PEGBAR_HOME=%OUT%\%1.home"
type nul >"%OUT%\%1.rehearsed"
"%JAVA%" %OPTIONS% %MODE% -XX:TieredStopAtLevel=1 "-XX:DumpLoadedClassList=%OUT%\%1.list" -cp "%OUT%\pegbar.jar;%OUT%\lib\*" pegbar.app.ClassArchiveWarmUp "%PEGBAR_ROOT%samples\projects" %1 <nul >nul 2>nul
if errorlevel 1 exit /b 0
"%JAVA%" %OPTIONS% %MODE% -Xshare:dump "-XX:SharedClassListFile=%OUT%\%1.list" "-XX:SharedArchiveFile=%OUT%\%1.jsa" -cp "%OUT%\pegbar.jar;%OUT%\lib\*" <nul >nul 2>nul
exit /b 0
