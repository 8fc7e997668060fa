@echo off
rem Builds harness\target\judge.jar when it is missing or stale, then runs it.
setlocal
set "PREJUDGE_HOME=%~dp0"
set "JAR=%PREJUDGE_HOME%harness\target\judge.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME (dir "%JAVA%" >nul 2>nul) else (where /q java)
if errorlevel 1 (
    echo judge: no java; install a JDK, 17 or later, or fix JAVA_HOME 1>&2
    exit /b 2
)

if not exist "%JAR%" goto build
powershell -NoProfile -Command "$built = (Get-Item -LiteralPath $env:JAR).LastWriteTime; Set-Location -LiteralPath $env:PREJUDGE_HOME; $all = @(Get-ChildItem -Recurse -File harness\src\main) + @(Get-Item pom.xml, harness\pom.xml); exit @($all | Where-Object LastWriteTime -gt $built).Count" <nul
if not errorlevel 1 goto run

:build
echo judge: building "%JAR%" 1>&2
pushd "%PREJUDGE_HOME%"
call mvn -B -q -pl harness -Dmaven.test.skip package 1>&2 <nul
set "FAILED=%ERRORLEVEL%"
popd
if not "%FAILED%"=="0" exit /b 2

:run
"%JAVA%" -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xss16m -jar "%JAR%" %*
exit /b %ERRORLEVEL%
