<component name="ProjectRunConfigurationManager">
  <configuration default="false" name="Verify this file" type="JarApplication">
    <option name="JAR_PATH" value="$PROJECT_DIR$/lib/judge.jar" />
    <option name="PROGRAM_PARAMETERS" value="verify &quot;$FilePath$&quot;" />
    <option name="WORKING_DIRECTORY" value="$PROJECT_DIR$" />
    <method v="2" />
  </configuration>
</component>
